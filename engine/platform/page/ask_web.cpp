#include "engine/platform/page/page.h"

#include <emscripten.h>

#include <cstdlib>
#include <future>
#include <memory>

using Answer = std::promise<std::string>;

extern "C" {

void tutti_page_ask(const char* service, const char* argument, Answer* answer);

EMSCRIPTEN_KEEPALIVE void tutti_answer(Answer* answer, char* text) {
    std::unique_ptr<Answer>(answer)->set_value(tutti::engine::page::take_text(text));
}
}

namespace tutti::engine::page {

std::string ask(std::string_view service, std::string_view argument) {
    auto answer = std::make_unique<Answer>();
    std::future<std::string> given = answer->get_future();
    tutti_page_ask(std::string(service).c_str(), std::string(argument).c_str(), answer.release());
    return given.get();
}

std::string take_text(char* text) {
    return std::unique_ptr<char, decltype(&std::free)>(text, std::free).get();
}

} // namespace tutti::engine::page
