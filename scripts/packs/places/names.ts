import { splitWords } from "../../../src/core/intent/words.ts";
import type { PlaceIndex } from "../../../src/providers/map/places.ts";
import { readPackageJson } from "../sources.ts";

export interface Listed {
  code: string;
  name: string;
  continent?: string;
}

/** Adjectives, and names that the lists lack. */
const ALSO = `AD Andorran|AE Emirati,Emirates|AF Afghan|AG Antiguan,Antigua|AL Albanian|AM Armenian|AO Angolan|AQ Antarctic
AR Argentine,Argentinian,Argentinean|AT Austrian|AU Australian,Aussie|AW Aruban|AZ Azerbaijani,Azeri|BA Bosnian,Bosnia,Bosnia Herzegovina
BB Barbadian|BD Bangladeshi|BE Belgian|BF Burkinabe|BG Bulgarian|BH Bahraini|BI Burundian|BJ Beninese|BM Bermudian|BN Bruneian,Brunei
BO Bolivian|BR Brazilian,Brasil|BS Bahamian|BT Bhutanese|BW Botswanan|BY Belarusian|BZ Belizean|CA Canadian
CD DR Congo,DRC,Democratic Republic of Congo,Congo Kinshasa|CF Central African|CG Republic of Congo,Congo Brazzaville|CH Swiss|CI Ivorian
CL Chilean|CM Cameroonian|CN Chinese,PRC|CO Colombian|CR Costa Rican|CU Cuban|CV Cape Verdean,Cape Verde|CY Cypriot|CZ Czech|DE German
DJ Djiboutian|DK Danish|DO Dominican|DZ Algerian|EC Ecuadorian,Ecuadorean|EE Estonian|EG Egyptian|ER Eritrean|ES Spanish|ET Ethiopian
FI Finnish|FJ Fijian|FK Falklands|FM Micronesian,Micronesia|FO Faroese,Faroes|FR French|GA Gabonese|GB British,Britain,Union Jack,U K
GD Grenadian|GE Georgian|GH Ghanaian|GL Greenlandic|GM Gambian|GN Guinean|GQ Equatorial Guinean|GR Greek|GT Guatemalan|GY Guyanese
HK Hong Kong|HN Honduran|HR Croatian|HT Haitian|HU Hungarian|ID Indonesian|IE Irish,Republic of Ireland|IL Israeli|IN Indian|IQ Iraqi
IR Iranian|IS Icelandic|IT Italian|JM Jamaican|JO Jordanian|JP Japanese|KE Kenyan|KG Kyrgyz|KH Cambodian|KM Comorian|KN Saint Kitts
KP North Korean,DPRK|KR South Korean,Korean,Korea|KW Kuwaiti|KZ Kazakh,Kazakhstani|LA Lao,Laotian|LB Lebanese|LC Saint Lucian|LK Sri Lankan
LR Liberian|LS Basotho|LT Lithuanian|LU Luxembourgish|LV Latvian|LY Libyan|MA Moroccan|MC Monegasque|MD Moldovan|ME Montenegrin|MG Malagasy
MH Marshallese|MK Macedonian,North Macedonian,Macedonia|ML Malian|MM Burmese,Burma,Myanmar|MN Mongolian|MO Macao,Macau|MR Mauritanian
MT Maltese|MU Mauritian|MV Maldivian|MW Malawian|MX Mexican|MY Malaysian|MZ Mozambican|NA Namibian|NE Nigerien|NG Nigerian|NI Nicaraguan
NL Dutch,Holland|NO Norwegian|NP Nepali,Nepalese|NR Nauruan|NZ Aotearoa|OM Omani|PA Panamanian|PE Peruvian|PG Papua New Guinean
PH Philippine,Filipino|PK Pakistani|PL Polish|PR Puerto Rican|PS Palestinian|PT Portuguese|PW Palauan|PY Paraguayan|QA Qatari|RO Romanian
RS Serbian|RU Russian|RW Rwandan|SA Saudi,Saudi Arabian|SC Seychellois|SD Sudanese|SE Swedish|SG Singaporean|SI Slovenian,Slovene
SK Slovak,Slovakian|SL Sierra Leonean|SM Sammarinese|SN Senegalese|SO Somali|SR Surinamese|SS South Sudanese|ST Sao Tome
SV Salvadoran,Salvadorean|SY Syrian|SZ Swazi,Swaziland|TD Chadian|TG Togolese|TH Thai|TJ Tajik|TL Timorese,East Timor|TM Turkmen|TN Tunisian
TO Tongan|TR Turkish|TT Trinidadian,Trinidad|TV Tuvaluan|TW Taiwanese|TZ Tanzanian|UA Ukrainian|UG Ugandan
US American,America,Stars and Stripes|UY Uruguayan|UZ Uzbek|VA Vatican,Vatican City|VC Saint Vincent|VE Venezuelan|VN Vietnamese,Viet Nam
WS Samoan|XK Kosovar|YE Yemeni|ZA South African|ZM Zambian|ZW Zimbabwean|EU European Union,EU|UN UN|ASEAN ASEAN|ARAB Arab League
GB-ENG English|GB-SCT Scottish|GB-WLS Welsh|ES-CT Catalan|ES-PV Basque|ES-GA Galician`;

/** Land that is no country. "European flag" is read as the European Union's by the flag provider. */
const REGIONS = `world World,Global,Worldwide,Earth,Planet|europe Europe,European|africa Africa,African|asia Asia,Asian
north-america North America,North American|south-america South America,South American|americas Americas,North and South America
oceania Oceania,Australasia`;

const SHARED_NAMES = { congo: "CD CG", congolese: "CD CG", "virgin islands": "VG VI" };

/** Every place that has a flag. */
export function listedPlaces(): Listed[] {
  return readPackageJson<Listed[]>("flag-icons/country.json")
    .filter(({ code }) => code !== "xx")
    .map((place) => ({ ...place, code: place.code.toUpperCase() }));
}

export function placeIndex(): PlaceIndex {
  const { countries } = readPackageJson<{ countries: Record<string, string | string[]> }>(
    "i18n-iso-countries/langs/en.json",
  );
  const english = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
  const index: PlaceIndex = { titles: {}, names: {}, codes: {} };
  const name = (code: string, spellings: string[]): void => {
    for (const spelling of spellings) {
      const words = splitWords(spelling.replaceAll("&", "and")).join(" ").replace(/^the /, "");
      for (const saint of ["saint ", "st "]) index.names[words.replace(/^(saint|st) /, saint)] ??= code;
    }
  };
  for (const [code, spellings] of [...rows(REGIONS), ...rows(ALSO)]) name(code, spellings);
  for (const [code, [title = ""]] of rows(REGIONS)) index.titles[code] = title;
  for (const { code, name: listed } of listedPlaces()) {
    const common = (code.length === 2 && english.of(code)) || listed;
    // CLDR's "Congo - Kinshasa", "Myanmar (Burma)" and "Hong Kong SAR China" are for menus.
    index.titles[code] = / - |\(| SAR |Territories$/.test(common) ? listed : common.replace("&", "and");
    name(code, [common, listed, ...[countries[code] ?? []].flat()]);
    index.codes[code] = code;
  }
  for (const [two, three] of isoCodes()) index.codes[three] = two;
  // To most people that is a file format.
  delete index.codes.PNG;
  Object.assign(index.names, SHARED_NAMES);
  return index;
}

/** Alpha-2, alpha-3 and numeric. */
export function isoCodes(): [string, string, string][] {
  return readPackageJson("i18n-iso-countries/codes.json");
}

function rows(table: string): [string, string[]][] {
  return table.split(/[|\n]/).map((row) => {
    const [code = "", ...rest] = row.split(" ");
    return [code, rest.join(" ").split(",")];
  });
}
