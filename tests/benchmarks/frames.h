#pragma once

namespace tutti::benchmark {

class SyntheticCharts;

/// Prints rows of `| Work | Measured | Target |`: each demo's frames in bare frames, and what the layers of a
/// mod's stage add when they move together or are hidden.
void print_frame_rows(SyntheticCharts& charts);

} // namespace tutti::benchmark
