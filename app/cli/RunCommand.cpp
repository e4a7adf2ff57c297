#include "app/cli/RunCommand.h"

#include "app/cli/SceneOptions.h"
#include "app/files/InputError.h"
#include "app/files/SceneFile.h"
#include "physics/run/Simulation.h"

#include <QCommandLineParser>

#include <cmath>

namespace windfall::app {
namespace {

using physics::Quantity;
using physics::Simulation;

struct Request {
    Q_DECLARE_TR_FUNCTIONS(Request)

public:
    QString file;
    double duration = 0;
    double interval = 0;
    std::optional<QString> condition;
    QStringList settings;
    QStringList columns;

    [[noreturn]] void fail(const QString& option, const QString& cause) const {
        throw InputError(file, option, cause);
    }

    /// Does `work`, and blames an option for what the physics refuses without naming a place.
    template <typename Work>
    auto blaming(const QString& option, Work work) const {
        try {
            return work();
        } catch (const physics::Error& error) {
            const std::string place = error.place().empty() ? option.toStdString() : error.place();
            throw InputError(file, physics::Error(place, error.cause(), error.suggestion()));
        }
    }
};

std::optional<Request> readRequest(const QStringList& arguments, Console& console) {
    const QString seconds = Request::tr("SECONDS");
    const QCommandLineOption duration(QStringLiteral("for"), Request::tr("How long to simulate."), seconds);
    const QCommandLineOption every(QStringLiteral("every"), Request::tr("The time between rows (0.01)."),
                                   seconds, QStringLiteral("0.01"));
    const QCommandLineOption until(QStringLiteral("until"),
                                   Request::tr("Ends the run when this comes true, as in 'ball.vy < 0'."),
                                   Request::tr("CONDITION"));
    const QCommandLineOption set(QStringLiteral("set"), Request::tr("Changes the scene before it starts."),
                                 Request::tr("NAME=VALUE"));
    const QCommandLineOption columns(QStringLiteral("columns"), Request::tr("The quantities to print."),
                                     Request::tr("NAME,..."));
    QCommandLineParser parser;
    parser.setApplicationDescription(Request::tr("Simulates a scene and prints CSV."));
    parser.addPositionalArgument(Request::tr("FILE"), Request::tr("A scene file."));
    parser.addOptions({duration, every, until, set, columns});
    if (!parseArguments(parser, arguments, console)) {
        return std::nullopt;
    }

    Request request;
    if (parser.positionalArguments().size() != 1) {
        request.fail(arguments.first(), Request::tr("Name one scene file."));
    }
    request.file = parser.positionalArguments().first();
    if (!parser.isSet(duration)) {
        request.fail(QStringLiteral("--for"), Request::tr("Say for how many seconds to run."));
    }
    request.duration = readSeconds(request.file, QStringLiteral("--for"), parser.value(duration));
    request.interval = readSeconds(request.file, QStringLiteral("--every"), parser.value(every));
    if (request.interval == 0) {
        request.fail(QStringLiteral("--every"), Request::tr("The time between rows must be more than 0."));
    }
    request.condition = parser.isSet(until) ? std::optional(parser.value(until)) : std::nullopt;
    request.settings = parser.values(set);
    for (const QString& name : parser.values(columns).join(u',').split(u',')) {
        request.columns << name.trimmed();
    }
    request.columns.removeAll(QString());
    return request;
}

std::vector<std::string> standardColumns(const Simulation& simulation) {
    std::vector<std::string> names;
    const auto addMotion = [&](const std::string& id) {
        names.insert(names.end(), {id + ".x", id + ".y", id + ".vx", id + ".vy"});
    };
    const physics::Frame frame = simulation.frame();
    for (const physics::BodyLook& body : frame.looks->bodies) {
        const auto& written = simulation.scene().find(body.id)->values;
        if (body.free || written.contains("drive_x") || written.contains("drive_y")) {
            addMotion(body.id);
        }
    }
    for (const physics::SoftLook& body : frame.looks->softBodies) {
        addMotion(body.id);
    }
    names.insert(names.end(),
                 {"world.kinetic", "world.potential", "world.thermal", "world.energy", "world.work"});
    return names;
}

std::vector<Quantity> findColumns(const Request& request, const Simulation& simulation) {
    std::vector<std::string> names;
    for (const QString& name : request.columns) {
        names.push_back(name.toStdString());
    }
    std::vector<Quantity> columns{simulation.quantity("t")};
    for (const std::string& name : names.empty() ? standardColumns(simulation) : names) {
        if (name != "t") {
            columns.push_back(
                request.blaming(QStringLiteral("--columns"), [&] { return simulation.quantity(name); }));
        }
    }
    return columns;
}

/// The end is found by a run of its own, so that --every cannot move it by so much as a bit.
double findEnd(const Request& request, Simulation simulation) {
    if (!request.condition) {
        return request.duration;
    }
    const physics::Expression condition = request.blaming(
        QStringLiteral("--until"), [&] { return simulation.expression(request.condition->toStdString()); });
    if (!condition.formula.isCondition()) {
        request.fail(QStringLiteral("--until"),
                     Request::tr("“%1” is not a condition, such as 'ball.vy < 0'.").arg(*request.condition));
    }
    simulation.advanceUntil(condition, request.duration);
    return simulation.time();
}

template <typename Cell>
void appendRow(const std::vector<Quantity>& columns, Cell cell, std::string& table) {
    for (const Quantity& column : columns) {
        table += cell(column);
        table += ',';
    }
    table.back() = '\n';
}

/// The whole table is made before any is printed, since a run that fails must print none.
std::string tabulate(const Request& request, Simulation& simulation) {
    constexpr double mostCells = 2e7;
    const std::vector<Quantity> columns = findColumns(request, simulation);
    const double end = findEnd(request, simulation);
    const double rowsBeforeEnd = std::ceil(end * (1 - 1e-9) / request.interval);
    if (rowsBeforeEnd * static_cast<double>(columns.size()) > mostCells) {
        request.fail(QStringLiteral("--every"),
                     QCoreApplication::translate(
                         "Request", "The table would be too large: it may have at most %1 cells. Choose a "
                                    "longer time between rows.")
                         .arg(static_cast<int>(mostCells)));
    }
    std::string table;
    appendRow(columns, [](const Quantity& column) { return column.name; }, table);
    const auto rowCount = static_cast<int>(rowsBeforeEnd) + 1;
    // Row 7 of 0.01 s is at 7 / 100, which prints as 0.07 where 7 × 0.01 does not.
    const double rowsPerSecond = std::round(1 / request.interval);
    const bool dividesSecond = 1 / rowsPerSecond == request.interval;
    for (int row = 0; row < rowCount; ++row) {
        const double multiple = dividesSecond ? row / rowsPerSecond : row * request.interval;
        simulation.advanceTo(row + 1 == rowCount ? end : multiple);
        appendRow(
            columns, [&](const Quantity& column) { return physics::toText(simulation.read(column)); }, table);
    }
    return table;
}

} // namespace

ExitStatus runScene(const QStringList& arguments, Console& console) {
    const std::optional<Request> request = readRequest(arguments, console);
    if (!request) {
        return Success;
    }
    physics::Scene scene = readSceneFile(request->file).scene;
    applySetOptions(request->file, request->settings, scene);
    request->blaming({}, [&] {
        Simulation simulation(scene);
        const std::string table = tabulate(*request, simulation);
        console.out << QLatin1StringView(table.data(), std::ssize(table)) << Qt::flush;
        if (simulation.approximate()) {
            // Scripts look for the first word, so it is never translated.
            console.errors << "approximate: " << Request::tr("Some of this run was not solved exactly.")
                           << Qt::endl;
        }
    });
    return Success;
}

} // namespace windfall::app
