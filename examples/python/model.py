"""Stands in for your model: a classifier, and the cases that it will meet."""

from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

X, y = make_classification(n_samples=4000, weights=[0.8], flip_y=0.1, random_state=0)
X_train, cases, y_train, outcomes = train_test_split(X, y, test_size=1000, random_state=0)
classifier = LogisticRegression().fit(X_train, y_train)
