#include "tools/demos/art/stage_set.h"

#include "tools/demos/art/paintings.h"
#include "tools/demos/files.h"

#include <string_view>

namespace tutti::demos {
namespace {

constexpr std::string_view boardwalk_data = R"({
  "defaultZoom": 0.85,
  "boyfriend": [770, 100], "opponent": [100, 100], "girlfriend": [400, 130],
  "objects": [
    {"type": "sprite", "name": "sky", "image": "boardwalk/sky", "x": -320, "y": -250, "scale": [3, 3], "scroll": [0.15, 0.15]},
    {"type": "sprite", "name": "deck", "image": "boardwalk/deck", "x": -620, "y": 700, "scale": [2, 2]},
    {"type": "gf"}, {"type": "dad"}, {"type": "boyfriend"}
  ]
}
)";

constexpr std::string_view boardwalk_script =
    R"(-- boardwalk.json lays out what stands still. This script adds what moves.

local lights = {dad = {x = 10, colour = 'FF5AA0'}, boyfriend = {x = 680, colour = '4CD2FF'}}

function onCreate()
  for singer, light in pairs(lights) do
    local tag = singer .. 'Light'
    makeLuaSprite(tag, 'boardwalk/beam', light.x, -280)
    scaleObject(tag, 4, 4)
    setBlendMode(tag, 'add')
    setProperty(tag .. '.color', getColorFromHex(light.colour))
    setProperty(tag .. '.alpha', 0.3)
    addLuaSprite(tag)
  end
end

-- A singer's light swells on each of their notes.
local function swell(tag)
  setProperty(tag .. '.alpha', 0.7)
  doTweenAlpha(tag, tag, 0.3, 0.6, 'quadOut')
end

function opponentNoteHit() swell('dadLight') end
function goodNoteHit() swell('boyfriendLight') end
)";

} // namespace

void write_boardwalk_stage(const std::filesystem::path& mod) {
    save(mod / "stages/boardwalk.json", boardwalk_data);
    save(mod / "stages/boardwalk.lua", boardwalk_script);
    save(mod / "images/boardwalk/sky.ppm", photograph(lantern_bay, 640, 360));
    save(mod / "images/boardwalk/deck.ppm", photograph(deck_boards, 1280, 240));
    save(mod / "images/boardwalk/beam.ppm", photograph(light_beam, 150, 300));
}

} // namespace tutti::demos
