@echo off
py -3 "%~dp0studio.py" %*
if errorlevel 9009 (echo Install Python from python.org first. & pause)
