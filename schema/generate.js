// Writes the published schemas from those that the code checks against. Run it after `npm run build`.
import { writeFileSync } from 'node:fs';
import { z } from 'zod';
import { experimentSchema } from '../dist/experiments/experiment-file.js';
import { manifestSchema, recordSchema } from '../dist/experiments/store/format.js';

const schemas = { experiment: experimentSchema, manifest: manifestSchema, record: recordSchema };
for (const [name, schema] of Object.entries(schemas)) {
  const json = z.toJSONSchema(schema, { target: 'draft-7' });
  writeFileSync(new URL(`${name}.schema.json`, import.meta.url), `${JSON.stringify(json, null, 2)}\n`);
}
