#include "scanline/content/reports.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <utility>

namespace scanline {
namespace {

using Json = nlohmann::ordered_json;

std::string toText(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string hashText(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

Json lineJson(const Line& line) {
    Json json;
    json["row"] = line.row;
    json["z"] = line.z;
    json["x"] = line.x;
    json["half_width"] = line.halfWidth;
    json["dx"] = line.dx;
    json["ddx"] = line.ddx;
    json["dy"] = line.dy;
    json["ddy"] = line.ddy;
    json["segment"] = line.segment;
    json["tunnel"] = line.tunnel;
    return json;
}

Json drawJson(const Draw& draw) {
    Json json;
    json["kind"] = nameOf(draw.kind);
    json["box"] = {draw.box().left, draw.box().top, draw.box().right, draw.box().bottom};
    if (std::isfinite(draw.z)) {
        json["z"] = draw.z;
    }
    if (!draw.name.empty()) {
        json["name"] = draw.name;
    }
    return json;
}

Json carJson(const Car& car) {
    return {{"id", car.id},
            {"player", car.paint == Paint::Player},
            {"golden", car.paint == Paint::Golden},
            {"police", car.paint == Paint::Police},
            {"distance", car.pose.distance},
            {"offset", car.pose.offset},
            {"facing", car.pose.facing},
            {"travel", car.travel},
            {"speed", car.speed},
            {"wheel", car.wheel},
            {"skid", car.skid},
            {"tow", car.tow},
            {"height", car.pose.height},
            {"harm", car.harm},
            {"wrecked", car.wrecked()},
            {"controls",
             {{"steer", shareOf(car.controls.steer)},
              {"throttle", shareOf(car.controls.throttle)},
              {"brake", shareOf(car.controls.brake)},
              {"gear", car.controls.gear},
              {"fire", car.controls.fire},
              {"use", car.controls.use}}}};
}

template <typename Items, typename Convert>
Json listOf(const Items& items, Convert convert) {
    Json list = Json::array();
    for (const auto& item : items) {
        list.push_back(convert(item));
    }
    return list;
}

Json viewJson(const Frame& frame) {
    const Camera& camera = frame.camera;
    Json json;
    json["camera"] = {{"distance", camera.lapDistance},
                      {"offset", camera.offset},
                      {"height", camera.height},
                      {"focal", camera.focal},
                      {"horizon", camera.horizon}};
    json["lines"] = listOf(frame.road.lines(), lineJson);
    json["draws"] = listOf(frame.list.draws(), drawJson);
    return json;
}

void listOtherViews(const Frame& frame, Json& views) {
    for (const std::vector<Frame>* others : {&frame.partners, &frame.mirrors}) {
        for (const Frame& other : *others) {
            views.push_back(viewJson(other));
            views.back()["view"] = others == &frame.mirrors ? "mirror" : "player";
            listOtherViews(other, views);
        }
    }
}

Json playerJson(const Race& race, CarId player) {
    const Standing standing = race.standing(player);
    const PlayerLog& log = race.world().players[player];
    Json json{{"end", standing.end ? endNames.at(std::to_underlying(*standing.end)) : "stopped"},
              {"laps", standing.laps},
              {"lap_times", listOf(log.lapTicks, toSeconds)},
              {"score", standing.score},
              {"crashes", log.crashes}};
    for (const Finding& finding : race.rules().findings(race.world(), player)) {
        json[std::string(finding.name)] =
            std::visit([](auto value) { return Json(value); }, finding.value);
    }
    return json;
}

Json standingJson(const Standing& standing) {
    return {{"timer", standing.timer}, {"lap", standing.laps + 1}, {"score", standing.score}};
}

Json pixelJson(const Frame& frame, const PixelReport& pixel) {
    const auto numberedDraw = [&frame](std::size_t index) {
        Json json{{"index", index}};
        json.update(drawJson(frame.list.at(index)));
        return json;
    };
    return {{"x", pixel.x},
            {"y", pixel.y},
            {"draws", listOf(pixel.draws, numberedDraw)},
            {"line", pixel.line ? lineJson(*pixel.line) : Json()}};
}

} // namespace

std::string resultLine(const Course& course, std::string_view driver, std::uint64_t seed,
                       const Race& race) {
    const World& world = race.world();
    Json json{{"race", course.choice.kind},
              {"circuit", course.label},
              {"car", course.choice.car},
              {"driver", driver},
              {"seed", seed},
              {"ticks", world.tick}};
    json.update(playerJson(race, 0));
    if (world.players.size() > 1) {
        const std::optional<CarId> winner = race.rules().winner(world);
        json["players"] = listOf(world.playerCars(),
                                 [&race](const Car& car) { return playerJson(race, car.id); });
        json["winner"] = winner ? Json(*winner + 1) : Json();
    }
    json["state_hash"] = hashText(race.stateHash());
    return toText(json);
}

std::string frameJson(const Frame& frame, const Race* race, const FrameFacts& facts) {

    Json json;
    json["format"] = 1;
    json["tick"] = race != nullptr ? race->world().tick : 0;
    json["fraction"] = facts.lag;
    json["size"] = {frame.bounds.width(), frame.bounds.height()};
    json["state_hash"] = hashText(race != nullptr ? race->stateHash() : 0);
    if (!frame.partners.empty()) {
        json["player"] = facts.player + 1;
    }
    json.update(viewJson(frame));
    if (!frame.mirrors.empty() || !frame.partners.empty()) {
        listOtherViews(frame, json["other_views"]);
    }
    Json& state = json["state"] = {{"mode", facts.mode}};
    state.update(standingJson(race != nullptr ? race->standing() : Standing{}));
    if (race != nullptr && race->world().players.size() > 1) {
        state["players"] = listOf(race->world().playerCars(), [race](const Car& car) {
            return standingJson(race->standing(car.id));
        });
    }
    state["cars"] = race != nullptr ? listOf(race->world().cars, carJson) : Json::array();
    if (facts.until) {
        json["until"] = *facts.until;
    }
    if (facts.pixel) {
        json["pixel"] = pixelJson(frame, *facts.pixel);
    }
    return toText(json) + '\n';
}

std::string pixelLine(const Frame& frame, const PixelReport& pixel, Tick tick) {
    Json json{{"tick", tick}};
    json.update(pixelJson(frame, pixel));
    return toText(json);
}

std::string benchJson(std::span<const BenchResult> results, std::span<const Figure> figures) {
    const auto resultJson = [](const BenchResult& result) {
        Json json{{"circuit", result.circuit},
                  {"race", result.race},
                  {"players", result.players},
                  {"size", {result.size.width, result.size.height}},
                  {"threads", result.threads},
                  {"frames", result.frames},
                  {"median_ms", result.medianMs},
                  {"p99_ms", result.p99Ms},
                  {"busiest_ms", result.busiestMs},
                  {"copy_ms", result.copyMs},
                  {"allocating_frames", result.allocatingFrames},
                  {"resident_mib", result.residentMib}};
        if (result.showMs && result.bareMs) {
            json["show_ms"] = *result.showMs;
            json["bare_ms"] = *result.bareMs;
        }
        return json;
    };
    const auto figureJson = [](const Figure& figure) {
        return Json{{"name", figure.name}, {"value", figure.value}, {"unit", figure.unit}};
    };
    return toText({{"vectors", vectorPath()},
                   {"results", listOf(results, resultJson)},
                   {"figures", listOf(figures, figureJson)}});
}

} // namespace scanline
