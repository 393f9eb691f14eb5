const SHA_256 = '6d75dfa4a769f85dd00b2983e4bf0fa9c7e41e8465ac464fa6f158f82a4778c9';

/** The 8-bit file that the installer makes of Meta's encoder. A build keeps it in assets/, under the same name. */
export const SEGMENTER_WEIGHTS = {
  file: `encoder-${SHA_256.slice(0, 12)}.weights`,
  sha256: SHA_256,
  bytes: 28_860_160,
};
