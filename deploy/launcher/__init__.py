"""Chromatable as the wheel installs it: the checkout's packages lie in this folder."""
