// Next.js runs this before the app. Without it zod tries `new Function`, which the content security policy reports.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
