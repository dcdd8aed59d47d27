#pragma once

namespace tutti::engine::gl {

/// Whether the current context draws with the processor.
bool is_software();

} // namespace tutti::engine::gl
