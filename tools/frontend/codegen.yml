schema: ../../schema.graphql
generates:
  generated/schema.ts:
    plugins: [typescript]
    config:
      enumsAsTypes: true
      strictScalars: true
      scalars:
        JSON: unknown
        Upload: Blob
