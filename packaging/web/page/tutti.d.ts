/** The build makes tutti.js. */
export default function createProgram(options: object): Promise<Program>;
