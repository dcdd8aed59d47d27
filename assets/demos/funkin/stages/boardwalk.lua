-- boardwalk.json lays out what stands still. This script adds what moves.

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
