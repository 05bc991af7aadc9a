import fc from 'fast-check';

// Every run tries the same cases, so a red run can be repeated. FC_SEED=7 tries others.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 20_261_225) });
