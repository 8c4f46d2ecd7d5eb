import type { Opener, OpenerPicture } from './Opener';

/** Parses pictures that are written side by side. */
function parsePictures(text: string): OpenerPicture[] {
  const rows = text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));
  return rows[0].map((_, index) => rows.map((row) => row[index]));
}

const PCO = parsePictures(`
  LLL.....SS  JJJ.....SS  LLLI....SS  JJJI....SS  ILLL....SS  IJJJ....SS  LLL.....SS  JJJ.....SS
  LOO....SST  OOJ....SST  LOOI...SST  OOJI...SST  ILOO...SST  IOOJ...SST  LOO....SST  OOJ....SST
  JOO...ZZTT  OOL...ZZTT  JOOI..ZZTT  OOLI..ZZTT  IJOO..ZZTT  IOOL..ZZTT  JOO...ZZTT  OOL...ZZTT
  JJJ....ZZT  LLL....ZZT  JJJI...ZZT  LLLI...ZZT  IJJJ...ZZT  ILLL...ZZT  JJJIIIIZZT  LLLIIIIZZT`);

/** The flat top, castle top and Fonzie variations. */
const TKI = parsePictures(`
  .......J..  .....S....  ...SZZ....
  L..ZZ.SJJJ  L..ZZSS.OO  L..SSZZ...
  LTTTZZSSOO  LTTTZZSJOO  LTTTSJJJOO
  LLTIIIISOO  LLTIIIIJJJ  LLTIIIIJOO`);

/** The base is built on L and J, or on S and Z. */
const DT_BASES = parsePictures(`
  ....T.....  ....T.....
  ...TTTI...  ...TTTI...
  ....SSIZZ.  ....ZJILS.
  OO.SSLIJZZ  OO.ZZJILSS
  OO.LLLIJJJ  OO.ZJJILLS`);
const DT_SPINS = parsePictures(`
  ..LL...SS.  ..........
  ...LZZSS.I  ..........
  JJ.L#ZZOOI  ..##...##.
  J..####OOI  ...#####.#
  JTTT#####I  ##T#######
  ##T#######  #TT#######
  ##.#######  ##T#######`);

const MKO_BASES = parsePictures(`
  S.....Z..I  S.....ZI..
  SS...ZZ..I  SS...ZZI..
  JS...ZLOOI  JS...ZLIOO
  JJJ.LLLOOI  JJJ.LLLIOO`);
/** The S or Z of the second bag covers the slot. There are two pictures for each base. */
const MKO_ROOFS = parsePictures(`
  .S........  .....Z....  .S........  .....Z....
  #SS...#..#  #...ZZ#..#  #SS...##..  #...ZZ##..
  ##S..##..#  ##..Z##..#  ##S..###..  ##..Z###..
  ##TTT#####  ##TTT#####  ##TTT#####  ##TTT#####
  ###T######  ###T######  ###T######  ###T######`);

const ALBATROSS = parsePictures(`
  ..........  ..LL.Z....
  ...ZZ....I  ...LZZ....
  STTTZZJJJI  JJTLZSIIII
  SSTOOLLLJI  JTT##SSOO#
  .S.OOL...I  J#T###SOO#`);

const HACHISPIN = parsePictures(`
  ..........  JJ.....I..
  ......Z...  J....SSIOO
  I....ZZ...  JTZZSS#IOO
  I.JJJZTTT.  #TTZZ##ILL
  ILLLJOOTSS  #T#######L
  IL...OOSS.  ##...####L`);

/** The built-in openers. */
export const OPENERS: readonly Opener[] = [
  { name: 'PCO', ways: PCO.map((base) => [base]), endsInPerfectClear: true },
  { name: 'TKI', ways: TKI.map((top) => [top]) },
  { name: 'DT cannon', ways: DT_BASES.map((base) => [base, ...DT_SPINS]) },
  { name: 'MKO', ways: MKO_ROOFS.map((roof, index) => [MKO_BASES[index >> 1], roof]) },
  { name: 'Albatross', ways: [ALBATROSS] },
  { name: 'Hachispin', ways: [HACHISPIN] },
];
