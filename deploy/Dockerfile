# The context of the build is the root of the repository.

ARG GO_IMAGE=golang:1.26

FROM --platform=$BUILDPLATFORM ${GO_IMAGE} AS build
WORKDIR /src
COPY . .
ARG TARGETARCH
ARG VERSION
RUN --mount=type=cache,target=/cache \
    export GOMODCACHE=/cache/modules GOCACHE=/cache/build CGO_ENABLED=0 && \
    go run ./scripts/notices /THIRD_PARTY_NOTICES && \
    GOARCH=${TARGETARCH} go build -trimpath -o /renjud \
    -ldflags "-s -w -X github.com/renjud/renjud/internal/version.stamp=${VERSION}" \
    ./cmd/renjud

FROM scratch
COPY --from=build /renjud /src/LICENSE /THIRD_PARTY_NOTICES /
USER 65532:65532
# A variable, not a flag, so that the health check sees it too.
ENV RENJUD_LISTEN=:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s CMD ["/renjud", "health"]
ENTRYPOINT ["/renjud"]
