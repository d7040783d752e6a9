// Puts a probe at every place that the schema describes, and compares what the reader says of it.
#include "support/courses.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>
#include <sstream>

namespace scanline::test {
namespace {

class SchemaProber {
public:
    using Json = nlohmann::json;
    /// Makes a whole circuit round a value.
    using Surround = std::function<Json(const Json&)>;

    void probeAll() {
        probe(root_["anyOf"][0], "", [](const Json& value) { return value; });
    }

    int objects = 0;
    int ranges = 0;

private:
    [[nodiscard]] const Json& resolve(const Json& schema) const {
        return schema.contains("$ref")
                   ? root_.at(Json::json_pointer(schema["$ref"].get<std::string>().substr(1)))
                   : schema;
    }

    /// A valid value, with the required keys and no others.
    [[nodiscard]] Json sample(const Json& described, const std::string& key) const {
        static const Json known{{"length", 2000}, {"object", "oak"},  {"left", "oak"},
                                {"right", "oak"}, {"objects", "oak"}, {"picture", "oak"},
                                {"group", "a"},   {"kind", "ice"}};
        const Json& schema = resolve(described);
        if (schema.contains("anyOf")) {
            return sample(schema["anyOf"][0], key);
        }
        Json value = schema.value("type", "") == "array"
                         ? Json::array({sample(schema["items"], key)})
                         : known.value(key, schema.value("minimum", Json("a")));
        if (schema.contains("properties")) {
            value = key == "kind" ? Json{{"picture", "oak"}} : Json::object();
            for (const std::string name : schema.value("required", Json::array())) {
                value[name] = sample(schema["properties"][name], name);
            }
        }
        return value;
    }

    static std::string faultWith(const Surround& surround, const Json& value) {
        Json circuit = surround(value);
        circuit["groups"]["a"] = {{{"length", 25}}};
        return faultOf(circuit.dump());
    }

    static std::set<std::string> namesOffered(const std::string& fault) {
        const std::size_t start = fault.find("use one of: ");
        REQUIRE_MESSAGE(start != std::string::npos, fault);
        std::istringstream list(fault.substr(start + 11, fault.find('\n', start) - start - 11));
        std::set<std::string> names;
        for (std::string name; std::getline(list, name, ',');) {
            names.insert(name.substr(1));
        }
        return names;
    }

    void probeObject(const Json& schema, const std::string& key, const Surround& surround) {
        ++objects;
        const Json base = sample(schema, key);
        const auto with = [=](const std::string& name) -> Surround {
            return [=](const Json& value) {
                Json object = base;
                object[name] = value;
                return surround(object);
            };
        };
        std::set<std::string> keys;
        for (const auto& [name, member] : schema["properties"].items()) {
            keys.insert(name);
            CHECK_MESSAGE(
                (member.contains("description") || resolve(member).contains("description")), name);
            if (name != "groups" && name != "format") {
                probe(member, name, with(name));
            }
        }
        // Any item of a list of segments may turn out to be a use of a group.
        if (keys.contains("turn")) {
            keys.insert("group");
        }
        CHECK(namesOffered(faultWith(with("qqqqqqqqqqqq"), 1)) == keys);
    }

    void probeRange(const Json& schema, const std::string& key, const Surround& surround) {
        const auto refused = [&](double value) {
            const std::string fault = faultWith(surround, value);
            return fault.contains(fmt::format("`{}` must be", key)) ||
                   fault.contains(fmt::format("`{}` is over", key));
        };
        const double step = schema["type"] == "integer" ? 1 : 0.001;
        for (const auto& [bound, way] : {std::pair{"minimum", -1}, {"maximum", 1}}) {
            if (schema.contains(bound)) {
                ++ranges;
                CHECK_MESSAGE(!refused(schema[bound]), key, " ", bound);
                CHECK_MESSAGE(refused(schema[bound].get<double>() + way * step), key, " ", bound);
            } else if (key != "at") { // which its segment's length bounds
                CHECK_MESSAGE(refused(way * 1e5) ==
                                  (way < 0 && schema.contains("exclusiveMinimum")),
                              key, " ", bound);
            }
        }
    }

    void probe(const Json& described, const std::string& key, const Surround& surround) {
        const Json& schema = resolve(described);
        const std::string type = schema.value("type", "");
        for (const Json& choice : schema.value("anyOf", Json::array())) {
            probe(choice, key, surround);
        }
        if (schema.contains("enum")) {
            CHECK(namesOffered(faultWith(surround, "qqqqqqqqqqqq")) ==
                  schema["enum"].get<std::set<std::string>>());
        } else if (schema.contains("properties")) {
            probeObject(schema, key, surround);
        } else if (type == "object") {
            probe(schema["additionalProperties"], "kind",
                  [=](const Json& value) { return surround({{"mine", value}}); });
        } else if (type == "array") {
            probe(schema["items"], key,
                  [=](const Json& value) { return surround(Json::array({value})); });
        } else if (type == "number" || type == "integer") {
            probeRange(schema, key, surround);
        }
        if (schema.contains("maxItems")) {
            CHECK(
                faultWith(surround, std::vector(schema["maxItems"].get<std::size_t>() + 1, Json(1)))
                    .contains(fmt::format("the limit is {}",
                                          fmt::group_digits(schema["maxItems"].get<int>()))));
        }
    }

    Json root_ = Json::parse(readSource(dataFolder() / "circuit.schema.json").text);
};

TEST_CASE("the schema and the reader know the same keys, names and ranges") {
    SchemaProber prober;
    prober.probeAll();
    CHECK(prober.objects > 20);
    CHECK(prober.ranges > 90);
}

} // namespace
} // namespace scanline::test
