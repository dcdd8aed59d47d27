#pragma once

#include "charts/formats/source.h"

namespace tutti::charts::idol::esm {

/// Warns where the text departs from the format's five recommendations on layout.
void check_style(std::string_view text, const Source& source);

} // namespace tutti::charts::idol::esm
