// Starts the worker when the bot runs from source; see worker-entry.ts.
require('tsx/cjs');
require('./worker.ts');
