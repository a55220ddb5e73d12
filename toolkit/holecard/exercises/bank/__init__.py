"""The course's exercises: lesson_NN.py holds those of lesson NN, and is found by its name."""
