/** Nicknames and other spellings, by their `brandKey`, with the name that catalogues use. */
// biome-ignore format: a table
export const BRAND_ALIASES: Readonly<Record<string, string>> = {
  // Languages and developer tools
  airflow: "Apache Airflow", cassandra: "Apache Cassandra", cpp: "C++", d3js: "D3",
  dockerhub: "Docker", dotnetcore: ".NET", electronjs: "Electron", emberjs: "Ember.js",
  expressjs: "Express", flink: "Apache Flink", golang: "Go", greensock: "GSAP", hadoop: "Apache Hadoop",
  html: "HTML5", intellij: "IntelliJ IDEA", js: "JavaScript", k8s: "Kubernetes", kafka: "Apache Kafka",
  python3: "Python", vue3: "Vue.js",
  kube: "Kubernetes", lottie: "LottieFiles", materialui: "MUI", maven: "Apache Maven",
  mcp: "Model Context Protocol", mongo: "MongoDB", mssql: "Microsoft SQL Server", next: "Next.js",
  node: "Node.js", nuxtjs: "Nuxt", obs: "OBS Studio", postgres: "PostgreSQL", psql: "PostgreSQL",
  rails: "Ruby on Rails", reactjs: "React", rustlang: "Rust", shadcn: "shadcn/ui", sklearn: "scikit-learn",
  spark: "Apache Spark", sqlserver: "Microsoft SQL Server", sveltejs: "Svelte", tailwind: "Tailwind CSS",
  ts: "TypeScript", tux: "Linux", unity3d: "Unity", unreal: "Unreal Engine", vitejs: "Vite",
  vscode: "Visual Studio Code", vue: "Vue.js", wasm: "WebAssembly", godot: "Godot Engine",

  // Clouds
  amazonaws: "AWS", amazonwebservices: "AWS", azure: "Microsoft Azure", bigquery: "Google BigQuery",
  amazons3: "Amazon Simple Storage Service", awss3: "Amazon Simple Storage Service",
  s3: "Amazon Simple Storage Service", dynamodb: "Amazon DynamoDB", ec2: "Amazon EC2",
  gcp: "Google Cloud", googlecloudplatform: "Google Cloud", sagemaker: "Amazon SageMaker",

  // AI
  anthropicclaude: "Claude", chatgpt: "OpenAI (ChatGPT)", claudeai: "Claude", codex: "Codex (OpenAI)",
  copilot: "GitHub Copilot", cursorai: "Cursor", cursoride: "Cursor", gemini: "Google Gemini",
  googledeepmind: "DeepMind", gpt: "OpenAI", mistral: "Mistral AI", openaichatgpt: "OpenAI (ChatGPT)",
  openaicodex: "Codex (OpenAI)", perplexityai: "Perplexity", runwayml: "Runway",
  alibabaqwen: "Qwen", claudeopus: "Claude", claudesonnet: "Claude", claudehaiku: "Claude", gpt4: "OpenAI",
  gpt4o: "OpenAI", gpt5: "OpenAI", openaigpt: "OpenAI", 通义千问: "Qwen", 深度求索: "DeepSeek",
  stablediffusion: "Stability (StableDiffusion)",

  // Apps
  adobeaftereffects: "After Effects", adobeillustrator: "Illustrator", adobeindesign: "InDesign",
  adobelightroom: "Lightroom", adobephotoshop: "Photoshop", adobepremiere: "Premiere Pro",
  adobepremierepro: "Premiere Pro", amazonprimevideo: "Prime Video", appleappstore: "App Store",
  chrome: "Google Chrome", excel: "Microsoft Excel", facebookmessenger: "Messenger", fb: "Facebook",
  gcal: "Google Calendar", gdrive: "Google Drive", googlemail: "Gmail", googleplaystore: "Google Play",
  ig: "Instagram", insta: "Instagram", iosappstore: "App Store", edge: "Microsoft Edge",
  microsoftwindows: "Windows", windows11: "Windows 11", mozillafirefox: "Firefox", msexcel: "Microsoft Excel",
  msteams: "Microsoft Teams", msword: "Microsoft Word", onedrive: "Microsoft OneDrive",
  onenote: "Microsoft OneNote", outlook: "Microsoft Outlook", playstore: "Google Play",
  powerpoint: "Microsoft PowerPoint", sharepoint: "Microsoft SharePoint", teams: "Microsoft Teams",
  premierepro: "Premiere Pro", primevideo: "Prime Video", githuboctocat: "GitHub", octocat: "GitHub",
  googleg: "Google", twitterx: "X", word: "Microsoft Word", xformerlytwitter: "X", xtwitter: "X", yt: "YouTube",
  ga4: "Google Analytics", googleanalytics4: "Google Analytics", office: "Microsoft Office",
  office365: "Microsoft Office", 微信: "WeChat", 哔哩哔哩: "Bilibili", b站: "Bilibili", 支付宝: "Alipay", 淘宝: "Taobao",

  // Companies
  amex: "American Express", bofa: "Bank of America", btc: "Bitcoin", chevy: "Chevrolet", coke: "Coca-Cola",
  deltaairlines: "Delta", eth: "Ethereum", hewlettpackard: "HP", mercedes: "Mercedes-Benz",
  metaplatforms: "Meta", nyt: "New York Times", nytimes: "New York Times", teslamotors: "Tesla",
  vw: "Volkswagen", yc: "Y Combinator", samsungelectronics: "Samsung", toyotamotor: "Toyota", fordmotor: "Ford",
  dominos: "Domino's Pizza", formula1: "F1", formulaone: "F1", marvel: "Marvel Comics", yamaha: "Yamaha Corporation",
  championsleague: "UEFA Champions League", homedepot: "The Home Depot", wholefoods: "Whole Foods Market",
  usdt: "Tether", weibo: "Sina Weibo", 百度: "Baidu", 华为: "Huawei", 小米: "Xiaomi", 腾讯: "Tencent", 阿里巴巴: "Alibaba",
};

/**
 * Household names under which the catalogues list some other firm or product, with the name that finds that one:
 * their "Beats" is Elastic's, and their "Hermes" carries parcels.
 */
// biome-ignore format: a table
export const NAMESAKES: ReadonlyMap<string, string> = new Map(Object.entries({
  bnpparibas: "BGZ BNP Paribas", colgate: "Colgate-Palmolive", honeywell: "Honeywell Intelligrated", nintendoswitch: "Nintendo Switch 2",
  aviva: "Aviva Solutions", beats: "Beats by Elastic", harvarduniversity: "Harvard Film Archive", hermes: "Hermes Parcels",
  max: "Max MSP", monster: "Monster Jobs",
  polaris: "Polaris by Fairwinds", sharp: "sharp for Node", spectrum: "Spectrum Chat", stryker: "Stryker Mutator",
  telegraph: "Telegraph by Telegram", tide: "Tide Banking", vox: "VOX Television", yale: "Yale Home", zola: "Zola Site Generator",
}));
