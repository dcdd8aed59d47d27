#pragma once

namespace tutti::benchmark {

/// Of two seconds of a demo, from 30 s, at 1920x1080 and 60 frames a second.
void print_export_row();

} // namespace tutti::benchmark
