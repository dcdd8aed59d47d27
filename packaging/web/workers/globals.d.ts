// TypeScript has no library for an AudioWorklet.
declare const currentFrame: number;
declare class AudioWorkletProcessor {}
declare function registerProcessor(name: string, processor: unknown): void;

// What Emscripten gives bridge.js.
declare function addToLibrary(functions: object): void;
declare function UTF8ToString(address: number): string;
declare function stringToNewUTF8(text: string): number;
declare function callUserCallback(callback: () => void): void;
declare function runtimeKeepalivePush(): void;
declare function runtimeKeepalivePop(): void;
declare function _tutti_answer(answer: number, text: number): void;
declare function _tutti_focus(stamp: number, focused: boolean, isAway: boolean): void;
declare function _tutti_frame(frame: number): boolean;
declare let contextLosses: number;
declare const GLctx: WebGL2RenderingContext & { canvas: OffscreenCanvas };
declare const GL: { registerContext(context: WebGL2RenderingContext, options: object): number; makeContextCurrent(handle: number): void };
declare const PThread: { pthreads: Record<number, Worker> };
declare const Module: { serve(service: string, argument: string): Promise<string>; takeCanvas(): OffscreenCanvas };
