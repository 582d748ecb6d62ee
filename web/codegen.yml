schema: ../schema.graphql
documents: src/**/*.graphql
generates:
  src/api/generated/:
    preset: client
    presetConfig:
      fragmentMasking: false
    config:
      documentMode: string
      enumsAsTypes: true
      skipTypename: true
      strictScalars: true
      useTypeImports: true
      scalars:
        JSON: unknown
        Upload: globalThis.File
