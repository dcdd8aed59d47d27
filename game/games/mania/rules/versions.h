#pragma once

#include "game/play/rules/judging.h"

namespace tutti::games::mania {

play::Judging osu_stable(const charts::Chart& chart, play::Rate rate, play::RuleMods mods);
play::Judging osu_lazer(const charts::Chart& chart, play::Rate rate, play::RuleMods mods);
play::Judging quaver(const charts::Chart& chart, play::Rate rate, play::RuleMods mods);

} // namespace tutti::games::mania
