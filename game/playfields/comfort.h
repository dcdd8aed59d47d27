#pragma once

#include "game/play/events/event_state.h"
#include "game/play/snapshot.h"
#include "game/playfields/look.h"

/// What the reduced-motion and colour-blind settings do.
namespace tutti::playfields {

/// Takes away all shake, noise and zoom.
void calm(play::EventState& events);
/// Takes away the bursts and flashes of hits. Keys that are down still show.
void calm(play::Snapshot& play);
/// With reduced motion, whatever pulses on the beat is drawn at this one: just before the next pulse.
inline constexpr double calm_beat = 0.999;

/// A note's colour, or with `Look::colour_blind` the one that stands for its hue in a palette that does not
/// rest on telling red from green.
Colour in_palette(Colour colour, const Look& look);

} // namespace tutti::playfields
