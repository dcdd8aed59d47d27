#include "game/cli/commands.h"
#include "game/cli/open_song.h"

#include <iostream>

namespace {

int fail(const std::string& message, int status) {
    tutti::cli::print_error(message);
    return status;
}

} // namespace

int main(int argc, char** argv) {
    using namespace tutti::cli;
    try {
        const int status = run_command_line(argc, argv);
        return std::cout.flush() ? status : fail("cannot write the output", exit_failed);
    } catch (const UsageError& error) {
        return fail(error.what(), exit_wrong_usage);
    } catch (const tutti::stage::WrongChoice& error) {
        return fail("--" + std::string(error.name) + ": " + error.what(), exit_wrong_usage);
    } catch (const tutti::stage::Unreadable&) {
        // Its diagnostics are printed already.
        return exit_failed;
    } catch (const std::exception& error) {
        return fail(error.what(), exit_failed);
    }
}
