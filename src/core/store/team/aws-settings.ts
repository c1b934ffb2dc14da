import { defaultProvider } from "@aws-sdk/credential-provider-node";
import { getProfileName, loadSharedConfigFiles } from "@smithy/shared-ini-file-loader";
import { MediaError } from "../../errors.ts";
import { storeFailure } from "./bucket.ts";

export interface AwsSettings {
  /** Ends in a slash. */
  bucketUrl: string;
  region: string;
  /** Asked before every call, since temporary credentials may run out during a long push. */
  credentials(): Promise<{ accessKeyId: string; secretAccessKey: string; sessionToken?: string }>;
}

/** The endpoint, region and credentials, from where AWS's own tools take them and in their order. */
export async function awsSettings(bucket: string): Promise<AwsSettings> {
  const { env } = process;
  const { configFile } = await loadSharedConfigFiles({ ignoreCache: true });
  const profile = configFile[getProfileName({})] ?? {};
  const region = env.AWS_REGION || env.AWS_DEFAULT_REGION || profile.region || "us-east-1";
  const endpoint =
    env.AWS_ENDPOINT_URL_S3 ||
    env.AWS_ENDPOINT_URL ||
    configFile[`services.${profile.services}`]?.["s3.endpoint_url"] ||
    profile.endpoint_url;
  const find = defaultProvider({ clientConfig: { region }, logger: SILENT });
  const credentials = (): ReturnType<AwsSettings["credentials"]> =>
    find().catch(() => Promise.reject(storeFailure("store_no_credentials")));
  return { bucketUrl: bucketUrlOf(bucket, region, endpoint), region, credentials };
}

/** The library's warnings name profiles and files. */
const SILENT = { debug() {}, info() {}, warn() {}, error() {} };

function bucketUrlOf(bucket: string, region: string, endpoint: string | undefined): string {
  if (endpoint === undefined) {
    const host = `s3.${region}.amazonaws.com${region.startsWith("cn-") ? ".cn" : ""}`;
    // AWS's certificate does not cover a name with dots.
    return bucket.includes(".") ? `https://${host}/${bucket}/` : `https://${bucket}.${host}/`;
  }
  const url = URL.canParse(endpoint) ? new URL(endpoint) : undefined;
  if (url && /^https?:$/.test(url.protocol))
    return `${url.origin}${url.pathname.replace(/\/$/, "")}/${bucket}/`;
  throw new MediaError(
    "invalid_store",
    "the store's endpoint is no http(s) URL",
    "Correct AWS_ENDPOINT_URL.",
  );
}
