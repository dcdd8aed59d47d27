#include "engine/platform/run_program.h"

#include <stdexcept>

namespace tutti::engine {

ProgramResult run_program(const std::vector<std::string>& arguments, const std::stop_token& /*stop*/) {
    throw std::runtime_error("a browser cannot run " + arguments.at(0));
}

} // namespace tutti::engine
