import { table } from "./vocabulary.ts";

/**
 * Model-written, in American sounds: names and jargon that the dictionaries lack and that spelling does not
 * give away, and a few words whose usual sense in narration is not the dictionary's first.
 */
export const EXTRA_WORDS = new Map(
  [
    ...table(`content=kˈɑntɛnt;NOUN:kˈɑntɛnt;ADJ:kəntˈɛnt, close=klˈOs;VERB:klˈOz, minute=mˈɪnət, learned=lˈɜɹnd, bass=bˈAs,
  résumé|resumé=ɹˈɛzəmˌA, resume=ɹəzˈum;NOUN:ɹˈɛzəmˌA, miz=mˈɪz, missus=mˈɪsɪz, inc=ˈɪŋk, reais=ɹiˈIs,
  kubernetes=kˌubəɹnˈɛɾiz, github=ɡˈɪthˌʌb, gitlab=ɡˈɪtlˌæb, git=ɡˈɪt, json=ʤˈAsᵊn, yaml=jˈæmᵊl, toml=tˈɑmᵊl,
  nginx=ˈɛnʤənˌɛks, postgres=pˈOstɡɹɛs, postgresql=pˈOstɡɹɛs kjˌuˈɛl, sqlite=ˌɛskjˌulˈIt, redis=ɹˈɛdɪs,
  linux=lˈɪnəks, ubuntu=ʊbˈʊntu, debian=dˈɛbiən, django=ʤˈæŋɡO, numpy=nˈʌmpˌI, scipy=sˈIpˌI, py=pˈI,
  pytorch=pˈItˌɔɹʧ, jupyter=ʤˈupəɾəɹ, vue=vjˈu, vite=vˈit, deno=dˈinO, svelte=svˈɛlt, oauth=ˈOˌɔθ, auth=ˈɔθ,
  async=ˈAsˌɪŋk, regex=ɹˈɛɡˌɛks, repo=ɹˈipO, config=kˈɑnfˌɪɡ, sudo=sˈudu, enum=ˈinˌʌm, readme=ɹˈidmˌi,
  wasm=wˈɑzəm, cuda=kˈudə, saas=sˈæs, devops=dˈɛvˌɑps, dev=dˈɛv, env=ˈɛnv, gov=ɡˈʌv, org=ˈɔɹɡ, edu=ˌidˌijˈu,
  vercel=vəɹsˈɛl, figma=fˈɪɡmə, canva=kˈænvə, jira=ʤˈɪɹə, asana=əsˈɑnə, trello=tɹˈɛlO, zapier=zˈæpiəɹ,
  twilio=twˈɪliO, okta=ˈɑktə, supabase=sˈupəbˌAs, heroku=həɹˈOku, grafana=ɡɹəfˈɑnə, azure=ˈæʒəɹ,
  atlassian=ætlˈæsiən, anthropic=ænθɹˈɑpɪk, openai=ˌOpᵊn ˌAˈI, claude=klˈɔd, gemini=ʤˈɛmənˌI, ollama=Olˈɑmə,
  mistral=mˈɪstɹəl, agentic=Aʤˈɛntɪk, nvidia=ɛnvˈɪdiə, spotify=spˈɑɾəfˌI, shopify=ʃˈɑpəfˌI, airbnb=ˌɛɹbˌiɛnbˈi,
  youtube=jˈutˌub, tiktok=tˈɪktˌɑk, linkedin=lˌɪŋktˈɪn, whatsapp=wˈʌtsˌæp, reddit=ɹˈɛdɪt, gmail=ʤˈimˌAl,
  iphone=ˈIfˌOn, ipad=ˈIpˌæd, ios=ˌIˌOˈɛs, macos=mˌækˌOˈɛs, wifi|wi-fi=wˈIfˌI, xbox=ˈɛksbˌɑks, siri=sˈɪɹi,
  huawei=wˈɑwˌA, xiaomi=ʃˈWmi, ikea=Ikˈiə, nike=nˈIki, adobe=ədˈObi, uber=ˈubəɹ, lyft=lˈɪft, venmo=vˈɛnmO,
  duolingo=dˌuOlˈɪŋɡO, ethereum=ɪθˈɪɹiəm, ebitda=ˈibɪtdˌɑ, fintech=fˈɪntˌɛk, ecommerce=ˈikˌɑməɹs,
  emoji=ɪmˈOʤi, covid=kˈOvɪd, acme=ˈækmi, kokoro=kˈOkəɹO, heygen=hˈAʤˌɛn, ffmpeg=ˌɛfˌɛfˈɛmpˌɛɡ, ctrl=kəntɹˈOl,
  shh=ʃ, ebay=ˈibˌA, cmd=kəmˈænd, esc=ɪskˈAp, www=dˌʌbᵊljudˌʌbᵊljudˈʌbᵊlju`),
  ].map(([word, sounds]): [string, string] => [word, sounds.replaceAll(";", "|").replaceAll(":", "=")]),
);
