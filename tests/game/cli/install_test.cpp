#include "tests/support/process.h"
#include "tests/support/run_tutti.h"
#include "tests/support/system.h"

#include <doctest/doctest.h>

namespace tutti::tests {

TEST_CASE("an installed program finds its own assets, and plays a demo with them" *
          doctest::skip(on_windows)) {
    const ScratchFolder prefix;
    const Path build = std::filesystem::path(tutti_command({}).front()).parent_path();
    output_of({"cmake", "--install", build, "--prefix", prefix.path()});
    for (const char* file : {"share/applications/tutti.desktop", "share/mime/packages/tutti.xml",
                             "share/icons/hicolor/scalable/apps/tutti.svg"}) {
        CHECK(std::filesystem::exists(prefix / file));
    }

    output_of({prefix / "bin/tutti", "play", prefix / "share/tutti/assets/demos/sif/Paper Lanterns",
               "--autoplay", "--from", "20", "--to", "21", "--size", "320x180", "--result",
               prefix / "result.json"},
              {"TUTTI_HOME=" + (prefix / "home").string()});
    CHECK(read_file(prefix / "result.json").find("\"full_combo\":true") != std::string::npos);
}

} // namespace tutti::tests
