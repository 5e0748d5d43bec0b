"""Between lessons: homework, progress, and a pupil's own page."""
