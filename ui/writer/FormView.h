#pragma once

#include "app/writer/LessonDraft.h"

#include <QScrollArea>
#include <QSet>

class QVBoxLayout;

namespace windfall::ui {

class FormView;

/// One field at one place of a draft, which is all that an editor needs.
struct Binding {
    FormView* form;
    const app::Field* field;
    app::JsonPath path;

    [[nodiscard]] const app::Json& document() const;
    [[nodiscard]] app::JsonPath step() const;
    [[nodiscard]] const app::SceneWords& scene() const;
    /// Where its value is written, which may be in a step that this one builds on.
    [[nodiscard]] app::JsonPath source() const;
    [[nodiscard]] QString text() const;

    /// While it is typed. The form stays as it is.
    void type(const app::Json& value) const;
    /// For a choice, after which other fields may apply.
    void choose(const app::Json& value) const;
    /// Names the widget that takes the focus, for screen readers and for FormView::refresh().
    void name(QWidget* editor) const;
};

/// One page of one part of a draft, generated from its table of fields.
class FormView : public QScrollArea {
    Q_OBJECT

public:
    explicit FormView(app::LessonDraft& draft);

    [[nodiscard]] app::LessonDraft& draft() const { return m_draft; }
    void showPage(const app::JsonPath& part, int page, const app::JsonPath& focus = {});
    /// Builds the page again in a moment, with the focus on or within a place.
    void refresh(const app::JsonPath& focus);
    /// Changes the draft, or else emits failed().
    void change(const std::function<void(app::Json&)>& edit, const app::JsonPath& typingAt = {});

    /// Adds a row for each field of an object, and a button for those that are rarely needed.
    void addFields(QVBoxLayout* column, const app::JsonPath& owner, const std::vector<app::Field>& fields);

signals:
    void failed(const QString& message);

protected:
    /// Leaves Undo and Redo to the draft, rather than to each text field.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void build(const app::JsonPath& focus);

    app::LessonDraft& m_draft;
    app::JsonPath m_part;
    int m_page = 0;
    QSet<app::JsonPath> m_opened; ///< the objects whose rare fields are on show
};

/// The name of the widget that edits a place, such as "field options/0/text".
QString nameOfPlace(const app::JsonPath& path);

} // namespace windfall::ui
