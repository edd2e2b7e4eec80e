# What is special about this client. It adds to the shipped profiles that match it.
# See docs/profiles.md in hafensim. After a change, try each line:
#   hafensim doctor --client JAR --profile THIS_FILE
name: ${name}
