"""A class's room: joining it, running its rounds, and the teacher's desk."""
