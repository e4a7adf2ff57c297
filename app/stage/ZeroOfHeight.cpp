#include "app/stage/ZeroOfHeight.h"

#include "app/stage/Catalogue.h"
#include "physics/model/Error.h"
#include "physics/model/Formula.h"

#include <QRegularExpression>

#include <algorithm>

namespace windfall::app {
namespace {

QString dependenceOfName(const QString& name, const StageSpec& stage) {
    const QString owner = name.section(u'.', 0, 0);
    const QString property = name.section(u'.', 1);
    if (const BodySpec* body = stage.body(owner)) {
        if (property == u"y") {
            return QStringLiteral("1");
        }
        return property == u"potential" && body->free ? QStringLiteral("world.gravity * %1.mass").arg(owner)
                                                      : QString();
    }
    if ((name == u"world.potential" || name == u"world.energy") && !massesOf(stage).isEmpty()) {
        return QStringLiteral("world.gravity * (%1)").arg(massesOf(stage).join(u'+'));
    }
    return {};
}

/// Tries the formula on unremarkable numbers, with everything raised by 0, 1 and 2.
bool risesInProportion(const QString& text, const StageSpec& stage) {
    const physics::Formula formula = physics::Formula::parse(text.toStdString(), {});
    const auto raisedBy = [&](double height) {
        std::vector<double> values;
        for (const std::string& name : formula.names()) {
            const bool rises = !dependenceOfName(QString::fromStdString(name), stage).isEmpty();
            values.push_back(1.37 + 0.29 * static_cast<double>(values.size()) + (rises ? height : 0));
        }
        return formula.evaluate(values);
    };
    const double rise = raisedBy(1) - raisedBy(0);
    return rise > 1e-9 * std::abs(raisedBy(0)) && std::abs(raisedBy(2) - raisedBy(1) - rise) < 1e-6 * rise;
}

/// The formula for a scene that stands 1 m higher.
QString raised(const QString& formula, const StageSpec& stage) {
    static const QRegularExpression names(QStringLiteral(R"([A-Za-z_][\w.]*)"));
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& name : names.globalMatch(formula)) {
        if (const QString rise = dependenceOfName(name.captured(), stage); !rise.isEmpty()) {
            text += formula.mid(copied, name.capturedStart() - copied) +
                    QStringLiteral("(%1+%2)").arg(name.captured(), rise);
            copied = name.capturedEnd();
        }
    }
    return text + formula.mid(copied);
}

} // namespace

QString dependenceOnHeight(const QString& formula, std::optional<ColourRole> colour, const StageSpec& stage) {
    static const QRegularExpression height(QStringLiteral(R"(^\s*(\w+\.y)\s*[+-]\s*[\d.]+\s*$)"));
    static const QRegularExpression energy(QStringLiteral(R"(\.(potential|energy)\b)"));
    const QRegularExpressionMatch offset = height.match(formula);
    if (QString plain = dependenceOfName(offset.hasMatch() ? offset.captured(1) : formula, stage);
        !plain.isEmpty()) {
        return plain;
    }
    if (colour != ColourRole::Potential && colour != ColourRole::Total && !formula.contains(energy)) {
        return {};
    }
    try {
        const QString difference = QStringLiteral("(%1)-(%2)").arg(raised(formula, stage), formula);
        const bool fits = difference.toStdString().size() <= physics::Formula::maxLength;
        return fits && risesInProportion(formula, stage) ? difference : QString();
    } catch (const physics::Error&) {
        return {}; // Loading the plan reports it.
    }
}

} // namespace windfall::app
