#include "scanline/content/records.hpp"

#include "ghost_file.hpp"
#include "json_reader.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <random>

namespace scanline {
namespace {

Result readResult(Fields& fields) {
    return {
        fields["id"].text(),
        fields["initials"].label(3),
        fields["car"].label(60),
        static_cast<std::int64_t>(fields["score"].number({0, static_cast<double>(highestScore)})),
        fields["laps"].whole({0, 1e6}),
        fields["best_lap_ticks"].whole({0, 1e9}),
        fields["prize"].text()};
}

RecordTable readTable(Fields& fields) {
    RecordTable table{fields["circuit"].text()};
    for (const Result& result : fields["results"].objects(0, RecordTable::length, readResult)) {
        table.enter(result);
    }
    const std::vector<std::string> prizes = fields["prizes"].list(0, 100, &Value::text);
    table.prizes.insert(prizes.begin(), prizes.end());
    return table;
}

} // namespace

void RecordTable::enter(const Result& result) {
    const auto rank = [](const Result& each) {
        return std::tuple(-each.score, each.bestLap == 0, each.bestLap);
    };
    std::erase_if(results, [&result](const Result& each) { return each.id == result.id; });
    results.insert(std::ranges::upper_bound(results, rank(result), {}, rank), result);
    results.resize(std::min(results.size(), length));
    if (!result.prize.empty()) {
        prizes.insert(result.prize);
    }
}

std::string recordKey(const Course& course) {
    return fmt::format("{}-{:016x}", course.choice.kind,
                       course.road->fingerprint() ^ course.rules->levelHash(*course.road));
}

Records readRecords(const Source& source) {
    return readDataFile(source, [](Fields& fields) {
        Records records;
        for (const Value& table : fields["tables"].members()) {
            records[std::string(table.name())] = table.object(readTable);
        }
        return records;
    });
}

std::string recordsText(const Records& records) {

    nlohmann::json tables = nlohmann::json::object();
    for (const auto& [key, table] : records) {
        nlohmann::json results = nlohmann::json::array();
        for (const Result& each : table.results) {
            results.push_back({{"id", each.id},
                               {"initials", each.initials},
                               {"car", each.car},
                               {"score", each.score},
                               {"laps", each.laps},
                               {"best_lap_ticks", each.bestLap},
                               {"prize", each.prize}});
        }
        tables[key] = {{"circuit", table.circuit}, {"results", results}, {"prizes", table.prizes}};
    }
    return nlohmann::json{{"format", 1}, {"tables", tables}}.dump(
               1, ' ', false, nlohmann::json::error_handler_t::replace) +
           '\n';
}

std::string newResultId() {
    std::random_device device;
    return fmt::format("{:016x}", std::uniform_int_distribution<std::uint64_t>()(device));
}

} // namespace scanline
