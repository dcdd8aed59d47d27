-- onEvent runs once for each Script event, when the chart loads.
-- emit(delay, name, values...) adds an ordinary event, `delay` milliseconds after the Script event.

local effects = {}

-- A jolt of the camera that dies away in four steps.
function effects.quake(pixels)
  for step = 0, 4 do
    emit(step * 90, "SetCameraShake", pixels * (4 - step) // 4)
  end
end

-- The player cheers, and the opponent joins in a moment later.
function effects.cheer(milliseconds)
  emit(0, "ForceCharacterAnim", 0, "hey", milliseconds)
  emit(240, "ForceCharacterAnim", 1, "hey", milliseconds)
end

function onEvent(type, ...)
  effects[type](...)
end
