import { use, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { useSearchParams } from "wouter";
import { isSameCode } from "#domain/coupons.ts";
import { Button } from "../components/button.tsx";
import { CountryPicker } from "../forms/countries.tsx";
import { SettingsScreen } from "../editing/settings-screen.tsx";
import {
  ChoiceField,
  MoneyField,
  NumberField,
  SwitchField,
  TextField,
  WordsField,
} from "../forms/fields.tsx";
import { Fields, ListField } from "../forms/groups.tsx";
import { LocalisedField } from "../forms/localised.tsx";
import { isObject, listAt, textAt } from "../documents/json.ts";
import { controlId, FormContext, useField } from "../forms/form-context.tsx";
import { Select } from "../components/inputs.tsx";
import { Card } from "../components/layout.tsx";
import { AUDIENCE_OPTIONS, COUNTRY_OPTIONS, toOptions } from "../text/labels.ts";

function useCurrencies(): string[] {
  const listed = listAt(use(FormContext).json, ["currencies"]).map(String);
  return listed.length > 0 ? [...new Set(listed)] : ["USD"];
}

export function PricesScreen(): ReactNode {
  return (
    <SettingsScreen name="pricing" lead="What the site shows. The checkout must charge the same.">
      <WantedCoupon />
      <Card
        title="Plans"
        lead="Type prices as you say them, such as 7.99. Business prices are per user."
      >
        <ListField at="plans" noun="plan" blank={{ audience: "personal", prices: {} }}>
          <Fields>
            <LocalisedField at="name" label="Name" />
            <TextField at="id" label="Plan name" hint="As the checkout knows it." />
            <ChoiceField at="audience" label="Audience" options={AUDIENCE_OPTIONS} />
            <NumberField at="storageGb" label="Storage in GB" />
          </Fields>
          <PlanPrices />
          <SwitchField at="featured" label="Highlight this plan" />
        </ListField>
      </Card>
      <Card
        title="Standing coupons"
        lead="The site shows a discount only for coupons that it knows."
      >
        <ListField at="coupons" noun="coupon" blank={{}} isCompact>
          <TextField at="code" label="Code" />
          <NumberField at="discount" label="Discount in %" />
          <ChoiceField
            at="audience"
            label="Audience"
            options={[["", "Everyone"], ...AUDIENCE_OPTIONS]}
          />
        </ListField>
      </Card>
      <Card title="Checkout">
        <Fields>
          <TextField at="checkout.personal" label="Personal checkout address" isWide />
          <TextField at="checkout.business" label="Business checkout address" isWide />
          <NumberField at="freeStorageGb" label="Free storage in GB" />
          <NumberField at="maxSeats" label="Most users in one order" placeholder="250" />
        </Fields>
      </Card>
      <Currencies />
    </SettingsScreen>
  );
}

/** The page editor sends an operator here with the code of a coupon that the site does not know. */
function WantedCoupon(): ReactNode {
  const code = useSearchParams()[0].get("coupon");
  const { value, set } = useField({ at: "coupons" });
  const coupons = listAt(value, []);
  if (!code || coupons.some((one) => isSameCode(code, textAt(one, ["code"])))) return null;
  function add(): void {
    flushSync(() => set([...coupons, { code }]));
    document.getElementById(controlId(["coupons", coupons.length, "discount"]))?.focus();
  }
  return (
    <p className="notice warning actions">
      Add {code} with its discount, save, and go back to your page. The checkout must know it too.
      <Button small onClick={add}>
        Add {code}
      </Button>
    </p>
  );
}

function PlanPrices(): ReactNode {
  const { id, error } = useField({ at: "prices" });
  return (
    <div id={id} tabIndex={-1}>
      <div className="prices">
        {useCurrencies().map((currency) => (
          <div key={currency}>
            <MoneyField at={["prices", currency, "month"]} label={`${currency} monthly`} />
            <MoneyField at={["prices", currency, "year"]} label={`${currency} yearly`} />
          </div>
        ))}
      </div>
      {error && <p className="field-error">{error}</p>}
    </div>
  );
}

function Currencies(): ReactNode {
  return (
    <Card
      title="Currencies"
      lead="A visitor sees their own pick, else their country's, else the default."
    >
      <Fields>
        <WordsField at="currencies" label="Currencies" isUpperCase isWide />
        <WordsField at="zeroFractionCurrencies" label="Shown without decimals" isUpperCase />
        <ChoiceField
          at="defaultCurrency"
          label="Default currency"
          options={toOptions(useCurrencies())}
          fallback="USD"
        />
        <ChoiceField
          at="defaultCountry"
          label="Treat an unknown country as"
          options={COUNTRY_OPTIONS}
          fallback="US"
        />
      </Fields>
      <CountryMap at="countryCurrencies" title="Currency by country" />
      <CountryMap at="businessCountryCurrencies" title="Currency by country on business plans" />
    </Card>
  );
}

function CountryMap({ at, title }: { at: string; title: string }): ReactNode {
  const { value, set, id } = useField({ at });
  const entries = Object.entries(isObject(value) ? value : {});
  const currencies = [...new Set([...useCurrencies(), ...entries.map(([, one]) => String(one))])];
  const [currency, setCurrency] = useState(String(entries[0]?.[1] ?? currencies[0]));
  function assign(countries: string[]): void {
    const kept = entries.filter(([code, one]) => one !== currency || countries.includes(code));
    set(Object.fromEntries([...kept, ...countries.map((code) => [code, currency])]));
  }
  return (
    <details>
      <summary>{title}</summary>
      <Fields>
        <Select
          id={id}
          label="Currency"
          value={currency}
          options={toOptions(currencies)}
          onChange={setCurrency}
        />
        <CountryPicker
          label={`Countries that pay in ${currency}`}
          countries={entries.filter(([, one]) => one === currency).map(([code]) => code)}
          onChange={assign}
        />
      </Fields>
    </details>
  );
}
