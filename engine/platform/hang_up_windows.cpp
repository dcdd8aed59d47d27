#include "engine/base/win32.h"
#include "engine/platform/hang_up.h"

#include <SDL.h>

namespace tutti::engine {
namespace {

BOOL WINAPI ask_to_quit(DWORD request) {
    SDL_Event quit{.type = SDL_QUIT};
    SDL_PushEvent(&quit);
    if (request == CTRL_CLOSE_EVENT) {
        // Windows ends the process when this returns, or after five seconds.
        Sleep(INFINITE);
    }
    return TRUE;
}

} // namespace

void quit_on_hang_up() {
    SetConsoleCtrlHandler(ask_to_quit, TRUE);
}

} // namespace tutti::engine
