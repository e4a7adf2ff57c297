#include "app/cli/SceneOptions.h"

#include "app/files/InputError.h"
#include "physics/model/Scene.h"

#include <QCoreApplication>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Request)
};

} // namespace

double readSeconds(const QString& file, const QString& option, const QString& text) {
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    const bool isWithin = value >= 0 && value <= physics::limits::time.max;
    if (!isNumber || !isWithin) {
        throw InputError(file, option,
                         Words::tr("“%1” is not a number of seconds from 0 to %2.")
                             .arg(text, QString::number(physics::limits::time.max)));
    }
    return value;
}

void applySetOptions(const QString& file, const QStringList& settings, physics::Scene& scene) {
    for (const QString& setting : settings) {
        const qsizetype equals = setting.indexOf(u'=');
        if (equals < 0) {
            throw InputError(file, QStringLiteral("--set"),
                             Words::tr("“%1” is not of the form NAME=VALUE.").arg(setting));
        }
        const std::string name = setting.left(equals).trimmed().toStdString();
        const QString value = setting.mid(equals + 1).trimmed();
        const bool isTrue = value.compare(u"true", Qt::CaseInsensitive) == 0;
        const bool isFalse = value.compare(u"false", Qt::CaseInsensitive) == 0;
        try {
            scene.set(name, isTrue || isFalse ? physics::Value(isTrue) : physics::Value(value.toStdString()));
        } catch (const physics::Error& error) {
            const std::string place = error.place().empty() ? "--set" : error.place();
            throw InputError(file, physics::Error(place, error.cause(), error.suggestion()));
        }
    }
}

} // namespace windfall::app
