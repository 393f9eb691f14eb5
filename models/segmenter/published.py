"""Meta's SAM 2.1 tiny, under Apache-2.0. src/cli/models/catalogue.ts pins the same revision."""

REPOSITORY = "facebook/sam2.1-hiera-tiny"
REVISION = "de431c4043854a71d8101e17995dfe596bf101a5"
