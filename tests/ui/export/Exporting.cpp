#include "tests/ui/export/Exporting.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>

#include <algorithm>

namespace windfall::tests {

void chooseIn(User& user, QMenu& menu, const QStringList& entries) {
    emit menu.aboutToShow();
    const QList<QAction*> actions = menu.actions();
    const auto found = std::ranges::find(actions, entries.first(), &QAction::text);
    if (found == actions.end() || !(*found)->isEnabled()) {
        throw std::runtime_error("Not on offer: " + entries.first().toStdString());
    }
    if (entries.size() > 1) {
        chooseIn(user, *(*found)->menu(), entries.mid(1));
        return;
    }
    menu.close();
    (*found)->trigger();
    user.settle();
}

void chooseOn(User& user, const QString& widget, const QString& entry) {
    QWidget* target = &user.get(widget);
    if (const auto* view = qobject_cast<QAbstractScrollArea*>(target)) {
        target = view->viewport();
    }
    const QPoint point = target->rect().center();
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, target->mapToGlobal(point));
    QApplication::sendEvent(target, &event);
    chooseIn(user, user.get<QMenu>("exportMenu"), {entry});
}

QString saveIn(User& user, const QString& folder, const QString& receipt, QString name) {
    user.waitUntil([&] { return user.find<QFileDialog>() != nullptr; });
    auto& dialog = user.get<QFileDialog>();
    if (name.isEmpty()) {
        name = dialog.findChild<QLineEdit*>("fileNameEdit")->text();
    }
    auto* told = user.window().findChild<QLabel*>(receipt);
    told->clear();
    emit dialog.fileSelected(folder + '/' + name);
    dialog.close();
    user.waitUntil([&] { return !told->text().isEmpty(); });
    user.settle();
    return folder + '/' + name;
}

} // namespace windfall::tests
