/** Reads `key=words, key|other key=words`. */
export function table(rows: string): Map<string, string> {
  return new Map(
    rows.split(/,\s+/).flatMap((row) => {
      const at = row.lastIndexOf("=");
      return row
        .slice(0, at)
        .split("|")
        .map((key): [string, string] => [key, row.slice(at + 1)]);
    }),
  );
}

/** Matches any of the words, in any case. */
export function anyOf(words: string): RegExp {
  return new RegExp(`^(?:${words.split(/\s+/).join("|")})$`, "i");
}

/** After a number. `~` marks where the plural's `s` goes. */
export const UNITS =
  table(`%=percent, ‰=per mille, °=degree~, °C=degree~ Celsius, °F=degree~ Fahrenheit, ¢=cent~,
  nm=nanometer~, µm|μm=micrometer~, mm=millimeter~, cm=centimeter~, m=meter~, km=kilometer~, mi=mile~, yd=yard~,
  ft=foot~, in=inch~, m²|㎡=square meter~, km²=square kilometer~, ft²|sqft=square foot~, m³=cubic meter~,
  mg=milligram~, g=gram~, kg=kilogram~, lb|lbs=pound~, oz=ounce~, ml|mL=milliliter~, L=liter~, gal=gallon~,
  tsp=teaspoon~, tbsp=tablespoon~, ns=nanosecond~, µs|μs=microsecond~, ms=millisecond~, s|sec|secs=second~,
  min|mins=minute~, h|hr|hrs=hour~,  wk|wks=week~, mo|mos=month~, yr|yrs=year~,
  kB|KB|kb=kilobyte~, MB|mb=megabyte~, GB|gb=gigabyte~, TB|tb=terabyte~, PB=petabyte~, KiB=kibibyte~,
  MiB=mebibyte~, GiB=gibibyte~, kbps|Kbps=kilobit~ per second, Mbps=megabit~ per second,
  Gbps=gigabit~ per second, Hz=hertz, kHz=kilohertz, MHz=megahertz, GHz=gigahertz, dB=decibel~,
  W=watt~, kW=kilowatt~, MW=megawatt~, GW=gigawatt~, Wh=watt hour~, kWh=kilowatt hour~, MWh=megawatt hour~,
  mAh=milliamp hour~, V=volt~, hp=horsepower, cal=calorie~, kcal=kilocalorie~, mph|MPH=mile~ per hour,
  kph|kmh=kilometer~ per hour, mpg=mile~ per gallon, fps|FPS=frame~ per second, bpm|BPM=beat~ per minute,
  px=pixel~, MP=megapixel~, pt|pts=point~, USD=dollar~, EUR|€=euro~, GBP=pound~, JPY=yen, INR=rupee~`);

export const CURRENCIES = table(`$=dollar~/cent~, US$=U.S dollar~/cent~, A$|AU$=Australian dollar~/cent~,
  C$|CA$=Canadian dollar~/cent~, R$=reais, €=euro~/cent~, £=pound~/pence, ¥=yen, ₹=rupee~, ₩=won, ₿=bitcoin`);

export const SCALES = table("k|K=thousand, m|M|MM|mn=million, b|B|bn=billion, T|tn=trillion");

export const MONTHS =
  "January February March April May June July August September October November December".split(" ");

export const DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");

/** They stand before a name, so their dot never ends a sentence. */
export const TITLES = table(`Mr=Mister, Mrs=Missus, Ms=Miz, Dr=Doctor, Prof=Professor, St=Saint, Mt=Mount,
  Sen.=Senator, Rep.=Representative, Gov.=Governor, Gen.=General, Capt=Captain, Lt=Lieutenant, Sgt=Sergeant,
  Rev.=Reverend, Ft.=Fort, vs|Vs|VS|v.=versus, e.g|E.g=for example, i.e|I.e=that is, approx|Approx=approximately,
  cf.=compare, feat.|ft.=featuring, incl.=including, w/=with, w/o=without, aka=A.K.A`);

/** A key with a dot is an abbreviation only with its dot. */
export const ABBREVIATIONS =
  table(`etc=et cetera, Inc=Inc, Ltd=Limited, Corp=Corp, Co.=Company, Bros=Brothers,
  Jr=Junior, Sr=Senior, St=Street, Dr=Drive, Ave=Avenue, Blvd=Boulevard, Rd=Road, Hwy=Highway, Apt.=Apartment,
  Dept|dept=department, govt=government, avg=average, misc=miscellaneous, Est.|est.=established, al.=al,
  Ph.D|PhD=P.H.D, Tue|Tues=Tuesday, Thu|Thur|Thurs=Thursday, Fri=Friday, Mon.=Monday, Wed.=Wednesday, sq=square, YoY=year over year, MoM=month over month,
  TL;DR|tl;dr=T.L.D.R, and/or=and or, n/a|N/A=N.A, I/O=I.O, A/B=A.B, .NET=dot net`);

export const BEFORE_A_NUMBER =
  table(`No.|no.|№=number, Fig.|fig.=figure, Vol.|vol.=volume, p.=page, pp.=pages,
  Ch.|ch.=chapter, Ep.|ep.=episode, c.|ca.=circa, ext.=extension, Sat.=Saturday, Sun.=Sunday`);

export const SYMBOLS =
  table(`&=and, +=plus, @=at, %=percent, ==equals, #=hash, /=slash, \\=backslash, *|×=times,
  ÷=divided by, ±=plus or minus, −=minus, <=less than, >=greater than, ≤=at most, ≥=at least, ≠=is not,
  ~|≈=about, →|⇒=to, °=degrees, ²=squared, ³=cubed, ^=to the power of, √=the square root of, ∞=infinity,
  §=section, $=dollars, €=euros, £=pounds, ¥=yen, ⌘=command, ⌥=option, ⇧=shift, π=pi, α=alpha, β=beta,
  γ=gamma, δ|Δ=delta, θ=theta, λ=lambda, μ|µ=mu, σ|Σ=sigma, ω|Ω=omega, ½=one half, ⅓=one third, ⅔=two thirds,
  ¼=one quarter, ¾=three quarters`);

/** Spelled out, though they look like words. */
export const INITIALS = anyOf(`COO ETA EST LED SEC DOE WHO SAT SQL ETC CIS MOT POW OFT MOR SAR ASAP OECD IEEE
  UCLA ESPN ADHD NCAA USDA AARP ACLU EULA api ai ui ux io url cli ide uri usb uk eu os seo ceo faq gpu cpu aws`);

/** Said as words when they are in capitals. Longer ones are looked up. */
export const SHORT_WORDS =
  anyOf(`no go so up my do we is to of be on by he me if oh hi the and you new now not
  all big get one two six ten off out for are can how why yes wow top try buy win hot fun our day way see use
  any but had has was his her its let own too pro max end run web app box fix old bad low pay ask job car sky joy`);

export const BEFORE_A_LETTER = anyOf(
  "plan series vitamin grade type option class point team model exhibit gen",
);

export const RULERS =
  anyOf(`Henry Edward George Charles Elizabeth Louis William Richard James Philip Paul John
  Leo Pius Benedict Napoleon Ramesses Ramses Nicholas Alexander Frederick Catherine Peter Felipe`);
