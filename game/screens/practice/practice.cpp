#include "game/screens/practice/practice.h"

#include "game/screens/practice/practice_screen.h"

namespace tutti::screens {

void open_practice(App& app, Profile& profile, PlaySetup setup, std::filesystem::path path) {
    open_practice(app, profile,
                  {.path = std::move(path), .read = [setup = std::move(setup)] { return Reading{setup}; }});
}

void open_practice(App& app, Profile& profile, PracticeOptions options) {
    app.open<PracticeScreen>(app, profile, std::move(options));
}

} // namespace tutti::screens
