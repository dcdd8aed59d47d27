#include "tests/game/play/script.h"

namespace tutti::tests {
namespace {

/// The verdict on a window's edge, and one microsecond further out.
struct Edge {
    double offset_ms;
    char inside;
    char outside;
};

std::vector<Edge> on_both_sides(const std::vector<double>& windows, char beyond = '-') {
    std::vector<Edge> edges;
    for (std::size_t tier = 0; tier < windows.size(); ++tier) {
        const auto inside = static_cast<char>('1' + tier);
        const char outside = tier + 1 == windows.size() ? beyond : static_cast<char>(inside + 1);
        edges.push_back({-windows[tier], inside, outside});
        edges.push_back({windows[tier], inside, outside});
    }
    return edges;
}

/// Checks the last verdict when the inputs that `inputs_at` gives are on each edge around 2 s, at 3 rates.
void check_edges(Script script, const std::vector<Edge>& edges,
                 const std::function<Inputs(double)>& inputs_at) {
    for (const double rate : {1.0, 0.5, 2.0}) {
        script.options.rate = rate;
        for (const Edge& edge : edges) {
            INFO(std::string(script.options.rules->name), " at rate ", rate, ", ", edge.offset_ms, " ms");
            const double time = 2000 + edge.offset_ms * rate;
            const double outward = edge.offset_ms > 0 ? 0.001 : -0.001;
            CHECK((" " + script.verdicts(inputs_at(time))).back() == edge.inside);
            CHECK((" " + script.verdicts(inputs_at(time + outward))).back() == edge.outside);
        }
    }
}

Inputs press_at(double time) {
    return {key_down(time, 2), key_up(time, 2)};
}

Inputs touch_at(double time) {
    return {touch_down(time, 2), touch_up(time, 2)};
}

Inputs release_at(double time) {
    return {touch_down(1000, 2), touch_up(time, 2)};
}

TEST_CASE("tap windows are inclusive and in real time, for keys and fingers") {
    const std::vector<std::pair<std::string_view, std::vector<double>>> table{
        {"bandori", {41.7, 91.7, 108.3, 125}},   {"sif", {32, 80, 128, 224}},
        {"ensemble", {50, 85, 120, 170}},        {"psych", {45, 90, 135, 166.7}},
        {"vslice", {45, 90, 135, 160}},          {"funkin-view", {30, 45, 60, 200}},
        {"stepmania", {22.5, 45, 90, 135, 180}}, {"itg", {23, 44.5, 103.5, 136.5, 181.5}},
        {"pump", {22.5, 45, 90, 135, 180}}};
    for (const auto& [rules, windows] : table) {
        check_edges(Script(rules).tap(2000, 2), on_both_sides(windows), press_at);
        check_edges(Script(rules).tap(2000, 2), on_both_sides(windows), touch_at);
    }
}

TEST_CASE("a note is missed when it is late by the game's own limit") {
    for (const auto& [rules, limit] : {std::pair("bandori", 216.7), {"sif", 256}, {"ensemble", 170}}) {
        Script script(rules);
        play::Session session(script.tap(0, 2).finished_chart(), script.options);
        session.advance_to(ms(limit));
        CHECK_FALSE(session.finished());
        session.advance_to(ms(limit + 0.001));
        CHECK(session.finished());
    }
}

TEST_CASE("the windows of releases") {
    check_edges(Script("bandori").hold(1000, 2, 2000), on_both_sides({57, 107, 128, 150}), release_at);
    check_edges(Script("bandori").slide(1000, 2, {node(2000, 2)}),
                {{-41.7, '1', '2'}, {-91.7, '2', '3'}, {-108.3, '3', '4'}, {-125, '4', '-'}, {200, '1', '-'}},
                release_at);
    check_edges(Script("sif").hold(1000, 2, 2000), on_both_sides({32, 80, 128, 224}), release_at);
    check_edges(Script("ensemble").hold(1000, 2, 2000), {{-50, '1', '2'}, {-85, '2', '3'}, {-120, '3', '-'}},
                release_at);
    check_edges(Script("stepmania").tap(2000, 2, NoteKind::lift), on_both_sides({22.5, 45, 90, 135, 180}),
                release_at);
}

TEST_CASE("the windows of knots") {
    const auto arrive_at = [](double time) { return Inputs{touch_down(1000, 5), touch_move(time, 2)}; };
    check_edges(Script("ensemble").slide(1000, 5, {node(2000, 2)}),
                {{50, '1', '2'}, {85, '2', '3'}, {120, '3', '4'}, {170, '4', '-'}}, arrive_at);

    Script bandori("bandori");
    bandori.slide(1000, 5, {node(2000, 2), node(3000, 2)});
    CHECK(bandori.verdicts(arrive_at(2200)) == "11-");
    CHECK(bandori.verdicts(arrive_at(2200.001)) == "1--");
    CHECK(bandori.verdicts({touch_down(1000, 5), touch_move(1500, 2), touch_up(1999.999, 2)}) == "1--");
    CHECK(bandori.verdicts({touch_down(1000, 5), touch_move(1500, 2), touch_up(2000, 2)}) == "11-");
}

TEST_CASE("the windows of flicks and swings") {
    const auto stroke = [](float height) {
        return [=](double time) { return Inputs{touch_down(1000, 4), touch_move(time, 4, height)}; };
    };
    const Script ensemble = Script("ensemble").flick(2000, 4, Direction::up);
    check_edges(ensemble,
                {{-100, '1', '-'}, {75, '1', '2'}, {110, '2', '3'}, {155, '3', '4'}, {170, '4', '-'}},
                stroke(0.1F));
    check_edges(ensemble, {{-100, '1', '2'}, {-170, '2', '3'}, {-240, '3', '4'}, {-340, '4', '-'}},
                stroke(0.48F));
    check_edges(Script("ensemble").slide(1000, 4, {node(2000, 4, NodeKind::flick, Direction::up)}),
                {{-100, '1', '-'}, {75, '1', '2'}}, stroke(1));

    check_edges(Script("bandori").flick(2000, 4), on_both_sides({41.7, 91.7, 108.3, 125}), [](double time) {
        return Inputs{touch_down(time, 4), touch_move(time + 20, 4, 1)};
    });
    check_edges(Script("bandori").slide(1000, 4, {node(2000, 4, NodeKind::flick)}),
                {{0, '1', '-'}, {120, '1', '-'}}, stroke(1));

    check_edges(Script("sif").tap(2000, 2, NoteKind::tap, {.swing = true}), on_both_sides({80, 128, 224}),
                [](double time) {
                    return Inputs{touch_down(1000, 3), touch_move(time, 2)};
                });
}

TEST_CASE("the windows of mines, holds and rolls") {
    struct Row {
        std::string_view rules;
        double mine;
        double hold;
        double roll;
    };
    for (const Row& row :
         {Row{"stepmania", 90, 250, 500}, Row{"itg", 71.5, 321.5, 351.5}, Row{"pump", 90, 166.4, 500}}) {
        check_edges(Script(row.rules).tap(2000, 2, NoteKind::mine),
                    {{-row.mine, '*', ' '}, {row.mine, '*', ' '}}, press_at);
        check_edges(Script(row.rules).hold(1000, 2, 2000), {{-row.hold, 'H', 'L'}}, release_at);
        check_edges(Script(row.rules).roll(0, 2, 2000), {{-row.roll, 'H', 'L'}}, [](double last) {
            Inputs inputs;
            for (int time = 0; time < last; time += 100) {
                inputs.push_back(key_down(time, 2));
            }
            inputs.push_back(key_down(last, 2));
            return inputs;
        });
    }
    check_edges(Script("psych").tap(2000, 2, NoteKind::mine), {{-166.7, '*', ' '}, {166.7, '*', ' '}},
                press_at);
    check_edges(Script("vslice").hold(1000, 2, 2000), {{-160, 'H', 'L'}}, release_at);
    check_edges(Script("funkin-view").hold(1000, 2, 2000), {{-60, 'H', 'L'}}, release_at);
}

} // namespace
} // namespace tutti::tests
