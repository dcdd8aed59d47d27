// The functions that C++ calls; see engine/platform/page/. Emscripten links this into tutti.js, and runs those marked
// as proxied on the page's thread. All else is in ../page/.

addToLibrary({
  tutti_page_now__proxy: 'sync',
  tutti_page_now__sig: 'd',
  tutti_page_now: () => performance.timeOrigin + performance.now(),

  tutti_page_ask__proxy: 'sync',
  tutti_page_ask__sig: 'vppp',
  tutti_page_ask__deps: ['$UTF8ToString', '$stringToNewUTF8'],
  /** @type {(service: number, argument: number, answer: number) => void} */
  tutti_page_ask: (service, argument, answer) => {
    Module.serve(UTF8ToString(service), UTF8ToString(argument))
      .then((text) => _tutti_answer(answer, stringToNewUTF8(text)));
  },

  tutti_canvas_send__proxy: 'sync',
  tutti_canvas_send__sig: 'vp',
  /** @type {(thread: number) => void} */
  tutti_canvas_send: (thread) => {
    const canvas = Module.takeCanvas();
    PThread.pthreads[thread].postMessage({ canvas }, [canvas]);
  },

  $contextLosses: 0,
  tutti_canvas_losses__deps: ['$contextLosses'],
  tutti_canvas_losses: () => contextLosses,
  tutti_canvas_is_lost: () => GLctx.isContextLost(),

  /** @type {(width: number, height: number) => void} */
  tutti_canvas_clear: (width, height) => {
    if (GLctx.canvas.width !== width || GLctx.canvas.height !== height) {
      Object.assign(GLctx.canvas, { width, height });
    }
    // Or Chromium may clear it at the first draw call, which wipes out a layer that was copied there.
    // The colour is the page's.
    GLctx.bindFramebuffer(GLctx.FRAMEBUFFER, null);
    GLctx.clearColor(9 / 255, 11 / 255, 26 / 255, 1);
    GLctx.clear(GLctx.COLOR_BUFFER_BIT);
  },

  tutti_canvas_await__deps: ['$GL', '$contextLosses', '$callUserCallback', '$runtimeKeepalivePush', '$runtimeKeepalivePop'],
  /** @type {(frame: number) => void} */
  tutti_canvas_await: (frame) => {
    const refresh = () => callUserCallback(() => {
      if (GLctx.isContextLost() || _tutti_frame(frame)) {
        requestAnimationFrame(refresh);
      } else {
        runtimeKeepalivePop();
      }
    });
    runtimeKeepalivePush();
    addEventListener('message', ({ data: { canvas } }) => {
      if (!canvas) {
        return;
      }
      // Where the tests find it.
      Object.assign(self, { canvasInUse: canvas });
      const context = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
      GL.makeContextCurrent(GL.registerContext(context, { majorVersion: 2, enableExtensionsByDefault: false }));
      canvas.addEventListener('webglcontextlost', (/** @type {Event} */ event) => {
        // This asks for it back.
        event.preventDefault();
        contextLosses += 1;
        _tutti_focus(performance.timeOrigin + performance.now(), false, true);
      });
      requestAnimationFrame(refresh);
    });
  },
});
