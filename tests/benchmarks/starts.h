#pragma once

namespace tutti::benchmark {

class SyntheticCharts;

/// How long a command, song select and a huge chart take to start.
void print_start_rows(SyntheticCharts& charts);

} // namespace tutti::benchmark
