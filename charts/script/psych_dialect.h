#pragma once

#include <string_view>

namespace tutti::charts::script {

/// Gives back, within bounds, what scripts written for Psych Engine's LuaJIT count on. The chunk runs before
/// the sandbox withholds anything, and the function that it returns runs after.
inline constexpr std::string_view psych_dialect = R"lua(
local error, type, rawget, setmetatable, show = error, type, rawget, setmetatable, tostring
local floor, random, whole = math.floor, math.random, math.tointeger
local find, match, gmatch, gsub = string.find, string.match, string.gmatch, string.gsub

-- Matching runs in C, where no step is counted, so its worst case is worked out first.
local function bounded(search)
    return function(text, pattern, ...)
        text, pattern = show(text), show(pattern)
        local _, repeats = gsub(pattern, "[*+?%-]", "")
        local tries = #pattern + 1.0
        for level = 1, repeats + 1 do tries = tries * (#text + level) / level end
        if tries > 1e7 or (find(pattern, "%%[b%d]") and tries * #text > 1e7) then
            error("the pattern could take too long on so long a text", 2)
        end
        return search(text, pattern, ...)
    end
end

return function()
    setmetatable(_G, nil)
    string.find, string.match = bounded(find), bounded(match)
    string.gmatch, string.gsub = bounded(gmatch), bounded(gsub)
    function _G.setmetatable(object, meta)
        if meta and (rawget(meta, "__gc") ~= nil or rawget(meta, "__mode") ~= nil) then
            error("__gc and __mode are not available to a stage's script", 2)
        end
        return setmetatable(object, meta)
    end
    function tostring(value) return show(type(value) == "number" and whole(value) or value) end
    unpack = table.unpack
    function table.getn(list) return #list end
    function math.pow(base, power) return base ^ power end
    function math.log10(number) return math.log(number, 10) end
    math.atan2, math.mod = math.atan, math.fmod
    function math.random(low, high)
        if not low then return random() end
        if not high then low, high = 1, low end
        return floor(low + floor(random() * (high - low + 1)))
    end
    -- Chance and the clock are the same on every load.
    function math.randomseed() end
    os = {time = function() return 0 end, clock = function() return 0 end}

    function stringStartsWith(text, start) return text:sub(1, #start) == start end
    function stringEndsWith(text, ending) return ending == "" or text:sub(-#ending) == ending end
end
)lua";

} // namespace tutti::charts::script
