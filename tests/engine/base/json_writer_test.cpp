#include "engine/base/json_writer.h"

#include <doctest/doctest.h>

#include <cmath>
#include <sstream>

namespace tutti {
namespace {

TEST_CASE("the JSON writer's output is valid whatever it is given") {
    std::ostringstream out;
    JsonWriter json(out);
    json.object([&] {
        json.field("te\"xt", "a\n\xFFé");
        json.field_unless("usual", 1, 1);
        json.key("numbers").array([&] {
            json.value(4.0);
            json.value(0.1F);
            json.value(-0.0);
            json.value(std::nan(""));
            json.value(std::uint8_t{7});
        });
        json.field("flag", true);
    });
    CHECK(out.str() == "{\"te\\\"xt\":\"a\\n\uFFFDé\",\"numbers\":[4,0.1,0,null,7],\"flag\":true}\n");
}

} // namespace
} // namespace tutti
